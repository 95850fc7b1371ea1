package dev.cqlvet.analysis.settings;

import dev.cqlvet.source.project.Glob;

/**
 * A suppression in the settings, for a file that cannot take a comment.
 *
 * @param path the files that it covers
 * @param rule the id of the rule
 * @param reason why its findings are accepted there
 */
public record Ignore(Glob path, String rule, String reason) {}
