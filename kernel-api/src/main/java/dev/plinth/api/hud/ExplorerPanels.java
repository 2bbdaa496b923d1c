package dev.plinth.api.hud;

import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiRequest;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiResult;
import dev.plinth.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: opens the explorer's own panels for the scene that the player is in. Frame thread only.
 */
@ConsumerType
public interface ExplorerPanels {
    /** The provider refuses a request that does not follow a click or key press within a tick. */
    OpenExplorerUiResult open(Scene scene, OpenExplorerUiRequest request);

    /**
     * Shows an NFT's details, and returns whether it did.
     *
     * @param urn starts with {@code urn:decentraland:}; otherwise untrusted
     */
    boolean showNft(Scene scene, String urn);
}
