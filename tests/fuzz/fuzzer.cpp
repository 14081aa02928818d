#include "exercise.h"

/// libFuzzer's entry point. The build chooses the reader.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    puertas::exercise::PUERTAS_READER(QByteArray(data, qsizetype(size)));
    return 0;
}
