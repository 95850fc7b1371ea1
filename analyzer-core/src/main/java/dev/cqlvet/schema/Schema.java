package dev.cqlvet.schema;

import dev.cqlvet.source.MappedText;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.pcollections.TreePMap;

/** The keyspaces that are known. The server's own are not listed: the validator knows them. */
public final class Schema {
  /** Nothing is known, so anything may exist. */
  public static final Schema UNKNOWN = new Schema(TreePMap.empty(), false);

  /** A new cluster: what has not been created does not exist. */
  public static final Schema EMPTY = new Schema(TreePMap.empty(), true);

  private final TreePMap<String, Keyspace> keyspaces;
  private final boolean complete;

  private Schema(TreePMap<String, Keyspace> keyspaces, boolean complete) {
    this.keyspaces = keyspaces;
    this.complete = complete;
  }

  /** Whether what is not known does not exist, in any keyspace. */
  public boolean isComplete() {
    return complete;
  }

  public Collection<Keyspace> keyspaces() {
    return keyspaces.values();
  }

  public Optional<Keyspace> keyspace(String name) {
    return Optional.ofNullable(keyspaces.get(name));
  }

  public List<Table> tables() {
    return keyspaces().stream().flatMap(keyspace -> keyspace.tables().stream()).toList();
  }

  /**
   * The table or view with this name. Where the keyspace is unknown on either side (unnamed, or
   * with a hole), the name alone decides, if only one table has it.
   */
  public Optional<Table> find(String keyspace, String name) {
    Optional<Table> exact = keyspace(keyspace).flatMap(found -> found.table(name));
    if (exact.isPresent()) {
      return exact;
    }
    List<Table> named =
        keyspaces().stream()
            .filter(other -> isVague(keyspace) || isVague(other.name()))
            .flatMap(other -> other.table(name).stream())
            .toList();
    return named.size() == 1 ? Optional.of(named.getFirst()) : Optional.empty();
  }

  /** Whether a keyspace's name leaves open which one is meant. */
  public static boolean isVague(String keyspace) {
    return keyspace.equals(Keyspace.UNNAMED) || MappedText.hasHole(keyspace);
  }

  public Schema with(Keyspace keyspace) {
    return new Schema(keyspaces.plus(keyspace.name(), keyspace), complete);
  }

  /** Adds or replaces a table, assuming its keyspace if that is not known. */
  public Schema with(Table table) {
    return with(
        keyspace(table.keyspace()).orElseGet(() -> Keyspace.assumed(table.keyspace())).with(table));
  }

  /** This schema, allowing that more exists than is known: an unknown table is then no error. */
  public Schema open() {
    TreePMap<String, Keyspace> opened = keyspaces;
    for (Keyspace keyspace : keyspaces()) {
      opened = keyspace.isComplete() ? opened.plus(keyspace.name(), keyspace.open()) : opened;
    }
    return new Schema(opened, false);
  }

  /** This schema, as all that exists: an unknown table is then an error. */
  public Schema close() {
    return new Schema(keyspaces, true);
  }

  public Schema without(String keyspace) {
    return new Schema(keyspaces.minus(keyspace), complete);
  }
}
