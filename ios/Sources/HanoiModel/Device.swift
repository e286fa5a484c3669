import Foundation
import HanoiCore

/// Everything that the model needs from Apple's frameworks.
@MainActor
public protocol Device: AnyObject {
  /// Seconds on the clock that stamps touches and key presses.
  var uptime: TimeInterval { get }
  var appearance: Appearance { get }
  var hasScreenLock: Bool { get }
  /// Its model and its system's version.
  var name: String { get }

  /// Applies what a view says of the whole window: its theme, language and idle timer.
  func follow(_ view: AppView)
  func load(sounds: [Data])
  func play(sound index: Int)
  func play(haptic kind: HapticKind)
  /// It cuts off whatever VoiceOver is saying.
  func announce(_ text: String, newScreen: Bool)
  func copy(_ text: String)
  func open(_ url: URL)
  func png(of marks: [Mark], size: CGSize, scale: CGFloat) -> Data?
  /// Returns whether the user chose a place.
  func save(_ files: [URL]) async -> Bool
  /// Returns whether an app took them. `text` goes with them, unless it is empty.
  func share(_ files: [URL], text: String, confidential: Bool) async -> Bool
  /// Returns whether the print panel opened.
  func print(_ pdf: URL) -> Bool
  /// Lets the user draw on these pictures, in place.
  func edit(_ files: [URL]) async
  /// Returns temporary copies of the user's files, which the caller deletes.
  func pickFiles(several: Bool) async -> [URL]
  /// Returns true if the credential was given, or none is set.
  func authenticate(reason: String) async -> Bool
  func excludeFromBackup(_ folder: URL) throws
  func log(_ line: LogLine)
}

/// How the system asks apps to look.
public struct Appearance: Sendable {
  public var languages: [String]
  public var dark: Bool
  public var reducedMotion: Bool
  public var fontScale: CGFloat

  public init(languages: [String], dark: Bool, reducedMotion: Bool, fontScale: CGFloat) {
    self.languages = languages
    self.dark = dark
    self.reducedMotion = reducedMotion
    self.fontScale = fontScale
  }
}

extension Device {
  var nowMs: UInt64 { uptime.milliseconds }

  var system: SystemState {
    let look = appearance
    return SystemState(
      locales: look.languages,
      dark: look.dark,
      reducedMotion: look.reducedMotion,
      fontScale: Float(look.fontScale),
      unixMs: Int64(Date().timeIntervalSince1970 * 1000),
      utcOffsetSeconds: Int32(TimeZone.autoupdatingCurrent.secondsFromGMT()),
      hasScreenLock: hasScreenLock,
      device: name)
  }
}

extension TimeInterval {
  var milliseconds: UInt64 { UInt64(Swift.max(0, self * 1000).rounded()) }
}
