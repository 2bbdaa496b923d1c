/** The script engine that starts fastest: V8, through Javet. */
@NullMarked
package dev.plinth.v8;

import org.jspecify.annotations.NullMarked;
