/** The Audio service, on OpenAL Soft. */
@NullMarked
package dev.plinth.openal;

import org.jspecify.annotations.NullMarked;
