/** Passes that declare what they read and write, and the barriers that follow from that. */
@NullMarked
package dev.plinth.renderer.graph;

import org.jspecify.annotations.NullMarked;
