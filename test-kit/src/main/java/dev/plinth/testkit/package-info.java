/**
 * Tests modules in a real engine. Start with {@link dev.plinth.testkit.PlinthTest}, and name the
 * installation in the system property {@code plinth.installation}.
 */
@NullMarked
package dev.plinth.testkit;

import org.jspecify.annotations.NullMarked;
