/** Runs SDK6 scenes through Decentraland's adaption layer. */
@NullMarked
package dev.plinth.sdk6;

import org.jspecify.annotations.NullMarked;
