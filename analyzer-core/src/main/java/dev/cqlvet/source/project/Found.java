package dev.cqlvet.source.project;

import java.nio.file.Path;

/**
 * A file that a walk came upon.
 *
 * @param file its absolute path
 * @param path as reports show it
 * @param kind what it holds
 * @param skipped whether it is under test sources of the walked directory
 * @param isLink whether it is a symbolic link
 */
record Found(Path file, String path, FileKind kind, boolean skipped, boolean isLink) {}
