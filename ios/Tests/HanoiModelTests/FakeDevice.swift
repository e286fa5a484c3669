import Foundation
import HanoiCore
import HanoiModel

/// Notes what it is asked to do, and answers as the test says.
@MainActor
final class FakeDevice: Device {
  /// Seconds added to the real clock, so that a test need not wait for an animation.
  var skipped: TimeInterval = 0
  private var stoppedAt: TimeInterval?
  var uptime: TimeInterval { (stoppedAt ?? ProcessInfo.processInfo.systemUptime) + skipped }
  var appearance = Appearance(languages: ["en"], dark: false, reducedMotion: false, fontScale: 1)
  var png: Data? = Data("picture".utf8)
  var filesToPick: [URL] = []
  var knowsCredential = true
  let hasScreenLock = true
  let name = "Test phone"
  var onView: () -> Void = {}

  var awake = false
  var bank: [Data] = []
  var sounds: [Int] = []
  var haptics: [HapticKind] = []
  var announcements: [String] = []
  var copied: [String] = []
  var handedOver: [(name: String, bytes: Data, how: Handover)] = []
  var sharedTexts: [String] = []
  var offeredToCopy: [Bool] = []
  var credentialRequests = 0
  var excluded: [URL] = []
  var logged: [LogLine] = []

  func stopClock() { stoppedAt = ProcessInfo.processInfo.systemUptime.rounded(.up) }

  func follow(_ view: AppView) {
    awake = view.keepScreenOn
    onView()
  }

  func load(sounds: [Data]) { bank = sounds }
  func play(sound index: Int) { sounds.append(index) }
  func play(haptic kind: HapticKind) { haptics.append(kind) }
  func announce(_ text: String, newScreen: Bool) { announcements.append(text) }
  func copy(_ text: String) { copied.append(text) }
  func open(_ url: URL) {}
  func png(of marks: [Mark], size: CGSize, scale: CGFloat) -> Data? { marks.isEmpty ? nil : png }
  func pickFiles(several: Bool) async -> [URL] {
    several ? filesToPick : Array(filesToPick.prefix(1))
  }
  func excludeFromBackup(_ folder: URL) throws { excluded.append(folder) }
  func log(_ line: LogLine) { logged.append(line) }

  func save(_ files: [URL]) async -> Bool { take(files, how: .save) }

  func share(_ files: [URL], text: String, confidential: Bool) async -> Bool {
    sharedTexts.append(text)
    offeredToCopy.append(!confidential)
    return take(files, how: .share)
  }

  func print(_ pdf: URL) -> Bool { take([pdf], how: .print) }

  func edit(_ files: [URL]) async {
    for file in files { try? Data("edited".utf8).write(to: file) }
  }

  private func take(_ files: [URL], how: Handover) -> Bool {
    handedOver += files.map { ($0.lastPathComponent, (try? Data(contentsOf: $0)) ?? Data(), how) }
    return true
  }

  func authenticate(reason: String) async -> Bool {
    credentialRequests += 1
    return knowsCredential
  }
}
