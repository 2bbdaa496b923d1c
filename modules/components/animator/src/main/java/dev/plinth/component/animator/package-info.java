/** The SDK's Animator component. */
@NullMarked
package dev.plinth.component.animator;

import org.jspecify.annotations.NullMarked;
