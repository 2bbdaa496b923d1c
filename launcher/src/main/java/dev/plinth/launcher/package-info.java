/** Starts Felix with the shipped bundles, and hands the command line to one of them. */
@NullMarked
package dev.plinth.launcher;

import org.jspecify.annotations.NullMarked;
