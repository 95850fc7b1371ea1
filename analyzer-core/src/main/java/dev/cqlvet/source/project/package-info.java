/** Decides which files a scan covers, finds them and reads them. It never writes a file. */
@NullMarked
package dev.cqlvet.source.project;

import org.jspecify.annotations.NullMarked;
