/** The command line: the options that every command shares, and run, test and module. */
@NullMarked
package dev.plinth.cli;

import org.jspecify.annotations.NullMarked;
