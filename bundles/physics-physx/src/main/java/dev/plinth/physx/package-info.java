/**
 * Physics on PhysX's geometry queries. PhysX checks none of its input, so nothing reaches it that
 * has not been made sane here.
 */
@NullMarked
package dev.plinth.physx;

import org.jspecify.annotations.NullMarked;
