/** The SDK's NftShape component. */
@NullMarked
package dev.plinth.component.nftshape;

import org.jspecify.annotations.NullMarked;
