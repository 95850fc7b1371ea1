package dev.cqlvet.javasrc.fact;

/** The library through which a statement is sent. */
public enum Api {
  DRIVER_3,
  DRIVER_4,
  /** An object mapper or Spring Data, which converts the values itself. */
  MAPPER_3,
  MAPPER_4,
  SPRING
}
