package dev.cqlvet.javasrc.fact;

import java.util.Optional;

/**
 * An option for all statements, from a configuration file or from code.
 *
 * @param profile the execution profile, or empty for the default one
 * @param setting the option and its value
 */
public record DriverDefault(Optional<String> profile, Setting setting) {}
