package dev.cqlvet.javasrc.library.builder.chain;

import static dev.cqlvet.javasrc.library.builder.chain.Section.brackets;
import static dev.cqlvet.javasrc.library.builder.chain.Section.conjunction;
import static dev.cqlvet.javasrc.library.builder.chain.Section.list;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.ASSIGNMENTS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.BODY;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.CLUSTERING_COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.CLUSTERING_KEY;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.CONDITIONS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.DISTINCT;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.DROPPED;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.FILTERING;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.GROUPS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.HEAD;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.IF_EXISTS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.JSON;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.KEY_COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.LIMIT;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.MEMBERS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.MODIFIER;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.NAME;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.OPTIONS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.ORDER;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.PARTITION_KEY;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.PARTITION_LIMIT;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.RENAMED;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.SELECTION;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.STATIC_COLUMNS;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TABLE;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TAIL;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TIMESTAMP;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.TTL;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.VALUES;
import static dev.cqlvet.javasrc.library.builder.chain.Slot.WHERE;

import java.util.List;
import java.util.Set;

/** The kinds of thing that a builder makes, each with its slots in the order of CQL. */
public enum Layout {
  SELECT,
  INSERT,
  UPDATE,
  DELETE,
  TRUNCATE,
  BATCH,
  /** Also a type. */
  CREATE_TABLE,
  CREATE_VIEW,
  CREATE_INDEX,
  /** A function or an aggregate. */
  CREATE_ROUTINE,
  /** An ALTER, or the creation of a keyspace. */
  CHANGE,
  DROP,
  /** The value of an option, such as a compaction strategy. */
  MAP;

  Section sections() {
    Section using = conjunction("USING ", TIMESTAMP, TTL);
    Section where = conjunction("WHERE ", WHERE);
    Section conditions = conjunction("IF ", CONDITIONS);
    Section selection = list("", SELECTION);
    Section key = brackets("PRIMARY KEY ", new Section.Grouped(PARTITION_KEY), CLUSTERING_KEY);
    Section with = conjunction("WITH ", TAIL, brackets("CLUSTERING ORDER BY ", ORDER), OPTIONS);
    return switch (this) {
      case SELECT ->
          row(
              "SELECT ",
              JSON,
              DISTINCT,
              selection.orElse("*"),
              TABLE,
              where,
              list("GROUP BY ", GROUPS),
              list("ORDER BY ", ORDER),
              PARTITION_LIMIT,
              LIMIT,
              FILTERING);
      case INSERT ->
          row(
              "INSERT INTO ",
              TABLE,
              brackets("", COLUMNS),
              brackets("VALUES ", VALUES),
              JSON,
              TAIL,
              IF_EXISTS,
              using);
      case UPDATE ->
          row("UPDATE ", TABLE, using, list("SET ", ASSIGNMENTS), where, conditions, IF_EXISTS);
      case DELETE -> row("DELETE ", selection, TABLE, using, where, IF_EXISTS, conditions);
      case TRUNCATE -> row("TRUNCATE ", TABLE);
      case BATCH ->
          new Section.Joined(
              "BEGIN ", " ", " APPLY BATCH", List.of(MODIFIER, HEAD, using, MEMBERS));
      case CREATE_TABLE ->
          row(
              "CREATE ",
              HEAD,
              IF_EXISTS,
              NAME,
              brackets("", KEY_COLUMNS, CLUSTERING_COLUMNS, STATIC_COLUMNS, COLUMNS, key),
              with);
      case CREATE_VIEW ->
          row(
              "CREATE MATERIALIZED VIEW ",
              IF_EXISTS,
              NAME,
              list("AS SELECT ", SELECTION),
              TABLE,
              where,
              key,
              with);
      case CREATE_INDEX ->
          row("CREATE ", MODIFIER, HEAD, IF_EXISTS, NAME, TABLE, brackets("", COLUMNS), BODY, with);
      case CREATE_ROUTINE ->
          row(
              "CREATE ",
              MODIFIER,
              HEAD,
              IF_EXISTS,
              NAME,
              brackets("", COLUMNS).orElse("()"),
              BODY,
              OPTIONS,
              TAIL);
      case DROP -> row("DROP ", HEAD, IF_EXISTS, NAME);
      case CHANGE ->
          row(
              "",
              HEAD,
              IF_EXISTS,
              NAME,
              list("ADD ", new Section.Grouped(COLUMNS)),
              list("DROP ", new Section.Grouped(DROPPED)),
              conjunction("RENAME ", RENAMED),
              BODY,
              with);
      case MAP -> new Section.Joined("{", ", ", "}", List.of(OPTIONS));
    };
  }

  private static Section row(String opening, Section... members) {
    return new Section.Joined(opening, " ", "", List.of(members));
  }

  /** Whether these slots make a statement, and not only the start of one. */
  boolean isFinished(Set<Slot> filled) {
    return switch (this) {
      case SELECT, TRUNCATE -> filled.contains(TABLE);
      case INSERT -> filled.contains(COLUMNS) != filled.contains(JSON);
      case UPDATE -> filled.contains(ASSIGNMENTS) && filled.contains(WHERE);
      case DELETE -> filled.contains(WHERE);
      case CREATE_TABLE -> filled.contains(COLUMNS) || filled.contains(PARTITION_KEY);
      case CREATE_VIEW -> filled.contains(PARTITION_KEY);
      case CREATE_INDEX -> filled.contains(COLUMNS);
      case CREATE_ROUTINE -> filled.contains(BODY);
      case CHANGE -> !Set.of(HEAD, IF_EXISTS, NAME, Slot.UNWRITTEN).containsAll(filled);
      case BATCH, DROP, MAP -> true;
    };
  }
}
