/**
 * What the JDK's strings, collections, streams, futures and clocks do, with their likes in Guava,
 * Commons Lang, Reactor and RxJava. It uses {@code eval}, {@code value} and {@code fact}.
 */
@NullMarked
package dev.cqlvet.javasrc.library.jdk;

import org.jspecify.annotations.NullMarked;
