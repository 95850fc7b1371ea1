package dev.cqlvet.benchmark;

/**
 * What a command took, in seconds.
 *
 * @param elapsed from its start to its exit
 * @param cpu on all cores, with its child processes; other work on the machine changes it little
 */
record Time(double elapsed, double cpu) {
  Time minus(Time other) {
    return new Time(elapsed - other.elapsed, cpu - other.cpu);
  }
}
