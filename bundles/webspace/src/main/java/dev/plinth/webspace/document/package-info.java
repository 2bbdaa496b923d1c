/**
 * What a Webspace document says: its settings and objects as immutable values, and the live world
 * that edits change.
 */
@NullMarked
package dev.plinth.webspace.document;

import org.jspecify.annotations.NullMarked;
