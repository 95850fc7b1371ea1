package dev.cqlvet.cql.ast;

import java.util.List;
import java.util.Optional;

/** A statement about roles, users, identities or permissions. */
public sealed interface AccessControl extends Statement {
  /** CREATE or ALTER of a role or user; each option is named by its keywords, in lower case. */
  record DefineRole(Name role, List<Property> options, Range range) implements AccessControl {}

  /** GRANT, REVOKE or LIST of permissions. No permissions means ALL. */
  record Permissions(
      Action action, List<Name> permissions, Optional<Resource> resource, Range range)
      implements AccessControl {
    /** The first word. */
    public enum Action {
      GRANT,
      REVOKE,
      LIST
    }
  }

  /** What permissions apply to; the name is that of one keyspace, table or function. */
  record Resource(Kind kind, Optional<QualifiedName> name, List<TypeName> signature, Range range)
      implements Node {
    /** The family of the resource. */
    public enum Kind {
      ALL_KEYSPACES,
      KEYSPACE,
      TABLE,
      ALL_ROLES,
      ROLE,
      ALL_FUNCTIONS,
      FUNCTIONS_IN_KEYSPACE,
      FUNCTION,
      MBEANS
    }
  }

  /** {@code LIST ROLES} or {@code LIST USERS}. */
  record ListRoles(Range range) implements AccessControl {}

  /** One whose outcome depends only on the roles that the cluster has. */
  record Other(Range range) implements AccessControl {}

  /** Whether it returns rows. */
  default boolean isListing() {
    return this instanceof ListRoles
        || (this instanceof Permissions it && it.action() == Permissions.Action.LIST);
  }
}
