import HanoiCore
import HanoiModel
import SwiftUI
import UIKit

/// The process owns the model, because a scene can be closed and opened again.
@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
  static let device = Phone()
  static let model: Result<AppModel, any Error> = Result {
    // The UI test names a new profile, to start as a first launch does.
    let profile = ProcessInfo.processInfo.environment["HANOI_PROFILE"] ?? "Hanoi"
    let model = try AppModel(
      device: device,
      support: URL.applicationSupportDirectory.appendingPathComponent(profile),
      cache: URL.cachesDirectory.appendingPathComponent(profile))
    Task { await model.loadSounds() }
    return model
  }
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  private var model: AppModel? { try? AppDelegate.model.get() }

  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession,
    options connectionOptions: UIScene.ConnectionOptions
  ) {
    guard let scene = scene as? UIWindowScene else { return }
    let window = UIWindow(windowScene: scene)
    self.window = window
    AppDelegate.device.window = window
    switch AppDelegate.model {
    case .success(let model):
      window.rootViewController = RootController(rootView: RootView(model: model))
      let traits: [UITrait] = [
        UITraitUserInterfaceStyle.self, UITraitPreferredContentSizeCategory.self,
      ]
      scene.registerForTraitChanges(traits) { (_: UIWindowScene, _: UITraitCollection) in
        model.systemChanged()
      }
    case .failure(let error):
      window.rootViewController = UIHostingController(rootView: Text(error.localizedDescription))
    }
    window.makeKeyAndVisible()
    self.scene(scene, openURLContexts: connectionOptions.urlContexts)
  }

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    if let url = contexts.first?.url { model?.open(url) }
  }

  func sceneDidBecomeActive(_ scene: UIScene) { model?.resume() }

  func sceneWillResignActive(_ scene: UIScene) { model?.send(.background) }

  /// The other styles put an iPad's window controls over the game's top left button.
  @available(iOS 26, *)
  func preferredWindowingControlStyle(for windowScene: UIWindowScene)
    -> UIWindowScene.WindowingControlStyle
  { .minimal }
}

/// Hears the hardware keyboard, whichever view has the focus.
private final class RootController: UIHostingController<RootView> {
  override var canBecomeFirstResponder: Bool { true }

  override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    // Key presses start at the first responder.
    becomeFirstResponder()
  }

  override func viewDidLayoutSubviews() {
    super.viewDidLayoutSubviews()
    rootView.model.resized(to: view.bounds.size)
  }

  override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    super.pressesBegan(presses, with: event)
    guard !isTyping(in: view) else { return }
    for press in presses {
      guard let key = press.key else { continue }
      rootView.model.key(
        key.keyCode == .keyboardEscape ? "\u{1B}" : key.charactersIgnoringModifiers,
        command: !key.modifierFlags.isDisjoint(with: [.command, .control]),
        shift: key.modifierFlags.contains(.shift), at: press.timestamp)
    }
  }

  private func isTyping(in view: UIView) -> Bool {
    (view.isFirstResponder && view is any UITextInput)
      || view.subviews.contains { isTyping(in: $0) }
  }
}
