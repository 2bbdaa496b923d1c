/** Seeded fuzzing of parsers; see docs/reliability.md. */
@NullMarked
package dev.plinth.fuzz;

import org.jspecify.annotations.NullMarked;
