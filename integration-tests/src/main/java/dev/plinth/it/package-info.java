/** The harness of the integration tests and the benchmarks. */
@NullMarked
package dev.plinth.it;

import org.jspecify.annotations.NullMarked;
