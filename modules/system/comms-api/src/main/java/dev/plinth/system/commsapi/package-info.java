/** {@code ~system/CommsApi}. */
@NullMarked
package dev.plinth.system.commsapi;

import org.jspecify.annotations.NullMarked;
