/** The driver's defaults and codecs, as configuration files and code set them. */
@NullMarked
package dev.cqlvet.javasrc.library.config;

import org.jspecify.annotations.NullMarked;
