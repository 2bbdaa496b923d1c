/** A scene's flat interface, laid out by Yoga. */
@NullMarked
package dev.plinth.component.ui;

import org.jspecify.annotations.NullMarked;
