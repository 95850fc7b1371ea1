/**
 * Spring Data for Apache Cassandra, from 1.x on. Each call of a repository or a template is lowered
 * to the CQL that it sends. It may use what {@code library} may.
 */
@NullMarked
package dev.cqlvet.javasrc.library.spring;

import org.jspecify.annotations.NullMarked;
