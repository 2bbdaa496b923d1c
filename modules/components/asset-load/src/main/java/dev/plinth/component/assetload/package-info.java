/** The SDK's AssetLoad component. */
@NullMarked
package dev.plinth.component.assetload;

import org.jspecify.annotations.NullMarked;
