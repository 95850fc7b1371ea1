package dev.cqlvet.executor.script;

/** A consistency level, in the model's one data centre of {@value #REPLICAS} replicas. */
public enum Consistency {
  ANY(0),
  ONE(1),
  LOCAL_ONE(1),
  TWO(2),
  QUORUM(2),
  LOCAL_QUORUM(2),
  EACH_QUORUM(2),
  SERIAL(2),
  LOCAL_SERIAL(2),
  THREE(3),
  ALL(3);

  public static final int REPLICAS = 3;

  private final int replicas;

  Consistency(int replicas) {
    this.replicas = replicas;
  }

  /** How many replicas must answer. */
  public int replicas() {
    return replicas;
  }
}
