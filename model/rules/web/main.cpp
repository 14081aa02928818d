// All that the WebAssembly module exports. A page asks for room, writes a request there, and reads the answer
// up to its closing zero.

#include "model/rules/web/host.h"

namespace {

puertas::web::Host host;
puertas::web::Wire request;
puertas::web::Json reply;

} // namespace

extern "C" std::int32_t* roomFor(int numbers)
{
    request.resize(numbers);
    return request.data();
}

extern "C" const char* answer()
{
    reply = host.answer(request);
    return reply.text().c_str();
}
