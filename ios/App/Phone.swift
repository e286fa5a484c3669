import HanoiCore
import HanoiModel
import LocalAuthentication
import OSLog
import SwiftUI
import UIKit

/// An iPhone or an iPad.
@MainActor
final class Phone: Device {
  weak var window: UIWindow? { didSet { sheets.window = window } }
  private let sheets = Sheets()
  private let speaker = Speaker()
  private let logger = Logger(subsystem: Bundle.main.bundleIdentifier ?? "", category: "core")

  var uptime: TimeInterval { ProcessInfo.processInfo.systemUptime }

  var appearance: Appearance {
    // The scene's traits are the system's, whatever theme the window is given.
    let traits = window?.windowScene?.traitCollection
    return Appearance(
      languages: Locale.preferredLanguages, dark: traits?.userInterfaceStyle == .dark,
      reducedMotion: UIAccessibility.isReduceMotionEnabled,
      fontScale: UIFontMetrics.default.scaledValue(for: 100, compatibleWith: traits) / 100)
  }

  var hasScreenLock: Bool { LAContext().canEvaluatePolicy(.deviceOwnerAuthentication, error: nil) }

  var name: String {
    let device = UIDevice.current
    return "\(device.model), \(device.systemName) \(device.systemVersion)"
  }

  func follow(_ view: AppView) {
    let theme: UIUserInterfaceStyle = view.palette.dark ? .dark : .light
    window?.overrideUserInterfaceStyle = view.palette.followsSystem ? .unspecified : theme
    UIApplication.shared.isIdleTimerDisabled = view.keepScreenOn
    UIApplication.shared.accessibilityLanguage = view.language
  }

  func load(sounds: [Data]) { Task { await speaker.load(sounds) } }

  func play(sound index: Int) { Task { await speaker.play(index) } }

  func play(haptic kind: HapticKind) {
    switch kind {
    case .lift: UIImpactFeedbackGenerator(style: .light).impactOccurred()
    case .settle: UIImpactFeedbackGenerator(style: .rigid).impactOccurred()
    case .refuse: UINotificationFeedbackGenerator().notificationOccurred(.error)
    case .win: UINotificationFeedbackGenerator().notificationOccurred(.success)
    }
  }

  func announce(_ text: String, newScreen: Bool) {
    UIAccessibility.post(notification: newScreen ? .screenChanged : .announcement, argument: text)
  }

  func copy(_ text: String) { UIPasteboard.general.string = text }

  func open(_ url: URL) { UIApplication.shared.open(url) }

  func png(of marks: [Mark], size: CGSize, scale: CGFloat) -> Data? {
    let picture = MarksView(marks: marks).frame(width: size.width, height: size.height)
    let renderer = ImageRenderer(content: picture)
    renderer.scale = scale
    return renderer.uiImage?.pngData()
  }

  func save(_ files: [URL]) async -> Bool { await sheets.save(files) }

  func share(_ files: [URL], text: String, confidential: Bool) async -> Bool {
    await sheets.share(files, text: text, confidential: confidential)
  }

  func print(_ pdf: URL) -> Bool { sheets.print(pdf) }

  func edit(_ files: [URL]) async { await sheets.markUp(files) }

  func pickFiles(several: Bool) async -> [URL] { await sheets.open(several: several) }

  nonisolated func authenticate(reason: String) async -> Bool {
    do {
      return try await LAContext().evaluatePolicy(
        .deviceOwnerAuthentication, localizedReason: reason)
    } catch {
      return (error as? LAError)?.code == .passcodeNotSet
    }
  }

  func excludeFromBackup(_ folder: URL) throws {
    var folder = folder
    var values = URLResourceValues()
    values.isExcludedFromBackup = true
    try folder.setResourceValues(values)
  }

  func log(_ line: LogLine) {
    logger.log(level: line.error ? .error : .default, "\(line.text, privacy: .public)")
  }
}
