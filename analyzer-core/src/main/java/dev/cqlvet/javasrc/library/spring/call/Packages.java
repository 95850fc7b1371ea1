package dev.cqlvet.javasrc.library.spring.call;

import java.util.List;

/** The names of Spring Data's packages. */
public final class Packages {
  public static final String BEANS = "org.springframework.beans.factory.annotation";
  public static final String COMMONS = "org.springframework.data";
  public static final String COMMON_REPOSITORY = COMMONS + ".repository";
  public static final String DOMAIN = COMMONS + ".domain";
  public static final String ROOT = COMMONS + ".cassandra";
  public static final String REPOSITORY = ROOT + ".repository";
  public static final String CORE = ROOT + ".core";
  public static final String QUERY = CORE + ".query";
  public static final String CQL = CORE + ".cql";

  /** Where 1.x has what is now in {@link #CQL}. */
  public static final String CQL_1 = "org.springframework.cassandra.core";

  /** Where the annotations of entities are, and where 1.x has them. */
  public static final List<String> MAPPING = List.of(CORE + ".mapping", ROOT + ".mapping");

  private Packages() {}
}
