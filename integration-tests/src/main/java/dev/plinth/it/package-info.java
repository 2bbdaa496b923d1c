/** What the integration tests and the benchmarks need of the checkout, beyond the test kit. */
@NullMarked
package dev.plinth.it;

import org.jspecify.annotations.NullMarked;
