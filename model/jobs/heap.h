#pragma once

namespace puertas {

/// Lets each job reuse the memory that any other has freed. Left alone, glibc gives every thread a heap of
/// its own, and each stays as large as the largest search that ran on it. To be called before any thread
/// starts.
void shareOneHeap();

} // namespace puertas
