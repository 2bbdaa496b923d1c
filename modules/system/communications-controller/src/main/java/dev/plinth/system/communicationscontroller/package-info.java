/** {@code ~system/CommunicationsController}. */
@NullMarked
package dev.plinth.system.communicationscontroller;

import org.jspecify.annotations.NullMarked;
