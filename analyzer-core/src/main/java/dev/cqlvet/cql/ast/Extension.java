package dev.cqlvet.cql.ast;

/**
 * Syntax that Cassandra 5.0 does not have. The parser reads it; the dialect decides if it is legal.
 */
public enum Extension {
  TRANSACTION("BEGIN TRANSACTION"),
  BETWEEN("BETWEEN"),
  NEGATED_RELATION("NOT in a relation"),
  CONSTRAINT("a column constraint"),
  TABLE_LIKE("CREATE TABLE … LIKE"),
  COMMENT("COMMENT ON"),
  SECURITY_LABEL("SECURITY LABEL"),
  GENERATED_PASSWORD("GENERATED PASSWORD"),
  LIST_SUPERUSERS("LIST SUPERUSERS"),
  SELECT_OPTIONS("WITH after a SELECT"),
  TIMEOUT("USING TIMEOUT"),
  BYPASS_CACHE("BYPASS CACHE"),
  PRUNE_VIEW("PRUNE MATERIALIZED VIEW"),
  SERVICE_LEVEL("a service level"),
  ROW_TTL("a TTL column"),
  LOCAL_INDEX("a local index"),
  SEARCH_INDEX("a search index"),
  GRAPH_LABEL("a graph label"),
  ANALYZED_MATCH("the operator `:`"),
  RANKED_MATCH("BM25"),
  ENTERPRISE_ACCESS("this kind of access control");

  private final String description;

  Extension(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}
