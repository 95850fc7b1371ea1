package dev.cqlvet.javasrc.library.builder.chain;

/** A place in a statement that calls fill, in any order. A {@link Layout} puts them in sequence. */
public enum Slot implements Section {
  HEAD,
  MODIFIER,
  JSON,
  DISTINCT,
  SELECTION,
  IF_EXISTS,
  NAME,
  TABLE,
  COLUMNS,
  VALUES,
  ASSIGNMENTS,
  TIMESTAMP,
  TTL,
  WHERE,
  CONDITIONS,
  GROUPS,
  ORDER,
  PARTITION_LIMIT,
  LIMIT,
  FILTERING,
  MEMBERS,
  KEY_COLUMNS,
  CLUSTERING_COLUMNS,
  STATIC_COLUMNS,
  PARTITION_KEY,
  CLUSTERING_KEY,
  DROPPED,
  RENAMED,
  BODY,
  TAIL,
  OPTIONS,
  /** Ends every statement: what unread code may have added anywhere. */
  REST,
  /** Is in no layout, so only the traits of its clauses count. */
  UNWRITTEN;

  /** Whether a clause takes the place of all the others here, and gives way to any later one. */
  boolean holdsAlone(Fragment clause) {
    return (this == SELECTION && clause.text().characters().equals("*"))
        || (this == CONDITIONS && clause.text().characters().equals("EXISTS"));
  }
}
