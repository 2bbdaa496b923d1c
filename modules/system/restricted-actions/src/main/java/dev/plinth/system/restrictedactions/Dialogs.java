package dev.plinth.system.restrictedactions;

import static java.util.concurrent.CompletableFuture.completedStage;

import decentraland.kernel.apis.RestrictedActions.CopyToClipboardRequest;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiRequest;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiResponse;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiResult;
import decentraland.kernel.apis.RestrictedActions.OpenExternalUrlRequest;
import decentraland.kernel.apis.RestrictedActions.OpenNftDialogRequest;
import decentraland.sdk.components.common.ExplorerUiOuterClass.ExplorerUi;
import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Permission;
import dev.plinth.api.engine.Services;
import dev.plinth.api.hud.Desktop;
import dev.plinth.api.hud.ExplorerPanels;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.net.Urls;
import dev.plinth.api.scene.Scene;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Set;
import java.util.concurrent.CompletionStage;

/** Puts things before the player: a web page, a panel, or text on the clipboard. */
final class Dialogs {
    private static final int MAX_CLIPBOARD_LENGTH = 64 * 1024;
    private static final String URN_PREFIX = "urn:decentraland:";

    private final Services services;
    private final Gate gate;

    Dialogs(Services services, Gate gate) {
        this.services = services;
        this.gate = gate;
    }

    CompletionStage<Boolean> openExternalUrl(Scene scene, OpenExternalUrlRequest request) {
        Permission.OPEN_EXTERNAL_LINK.require(scene);
        URI url = webUrl(request.getUrl());
        return gate.agreed(
                scene,
                Action.OPEN_URL,
                url.toASCIIString(),
                Desktop.class,
                desktop -> completedStage(desktop.browse(url)));
    }

    CompletionStage<Boolean> copyToClipboard(Scene scene, CopyToClipboardRequest request) {
        String text = Texts.atMost(MAX_CLIPBOARD_LENGTH, request.getText(), "text");
        return gate.agreed(
                scene,
                Action.CLIPBOARD,
                text,
                Desktop.class,
                desktop -> completedStage(desktop.copy(text)));
    }

    CompletionStage<Boolean> openNftDialog(Scene scene, OpenNftDialogRequest request) {
        String urn = Texts.required(request.getUrn(), "urn");
        if (!urn.startsWith(URN_PREFIX)) {
            throw new Rejection("urn must start with " + URN_PREFIX);
        }
        return gate.inside(
                scene,
                () -> completedStage(gate.service(ExplorerPanels.class).showNft(scene, urn)));
    }

    CompletionStage<OpenExplorerUiResponse> openExplorerUi(
            Scene scene, OpenExplorerUiRequest request) {
        return scene.space()
                .post(
                        () ->
                                OpenExplorerUiResponse.newBuilder()
                                        .setOpenResult(open(scene, request))
                                        .build());
    }

    private OpenExplorerUiResult open(Scene scene, OpenExplorerUiRequest request) {
        if (!Gate.playerIsIn(scene)) {
            return OpenExplorerUiResult.REJECTED_NOT_CURRENT_SCENE;
        }
        return services.find(ExplorerPanels.class)
                .filter(_ -> request.getUi() != ExplorerUi.UNRECOGNIZED)
                .map(panels -> panels.open(scene, request))
                .orElse(OpenExplorerUiResult.REJECTED_FEATURE_DISABLED);
    }

    private static URI webUrl(String text) {
        try {
            URI url = Urls.parse(text);
            if (!Set.of("http", "https").contains(url.getScheme())) {
                throw new Rejection("url must be an http or https one");
            }
            // Parsing drops the fragment, which a browser needs.
            int hash = text.indexOf('#');
            return hash < 0 ? url : URI.create(url + "#" + fragment(text.substring(hash + 1)));
        } catch (URISyntaxException e) {
            throw new Rejection(e.getReason());
        }
    }

    /** A fragment is escaped like a query. */
    private static String fragment(String text) throws URISyntaxException {
        return Urls.parse("https://host/?" + text.replace("#", "%23")).getRawQuery();
    }
}
