/** What a player does to a world: its objects, texts, voxels and settings, each with its undo. */
@NullMarked
package dev.plinth.webspace.edit;

import org.jspecify.annotations.NullMarked;
