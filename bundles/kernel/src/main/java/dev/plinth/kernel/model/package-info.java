/** The arithmetic of posing a model. Frame thread only. */
@NullMarked
package dev.plinth.kernel.model;

import org.jspecify.annotations.NullMarked;
