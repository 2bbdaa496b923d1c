/** The Tween component and its TweenState. */
@NullMarked
package dev.plinth.component.tween;

import org.jspecify.annotations.NullMarked;
