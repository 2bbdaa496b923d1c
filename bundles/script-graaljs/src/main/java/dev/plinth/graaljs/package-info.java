/** The default script engine: GraalJS, compiled by Graal. */
@NullMarked
package dev.plinth.graaljs;

import org.jspecify.annotations.NullMarked;
