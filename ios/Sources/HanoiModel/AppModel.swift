import Foundation
import HanoiCore
import Observation

/// The core as the views see it: events go in, and observable values come out.
@MainActor @Observable
public final class AppModel {
  public private(set) var view: AppView
  /// The view's palette, apart, so that a tick of the clock does not refresh every control.
  public private(set) var palette: Palette
  /// What each route held when it could last be seen.
  public private(set) var pages: [UInt32: Page] = [:]
  /// Figures observe these, to know when their frames and their maps are stale.
  private(set) var frameRevision = 0
  private(set) var mapRevision = 0

  let core: HanoiApp
  let device: any Device
  let cache: URL
  /// What VoiceOver has been told of.
  @ObservationIgnored var spoken: News?
  /// A frame that the core awaits news of. No state may change while SwiftUI draws it.
  @ObservationIgnored private var painted: (figure: String, uptime: TimeInterval)?
  @ObservationIgnored private var window = CGSize.zero
  @ObservationIgnored private var alarm: (wake: Wake, task: Task<Void, Never>)?

  /// Opens the app. `support` and `cache` are the system's folders of those names.
  public init(device: any Device, support: URL, cache: URL) throws {
    let confidential = support.appendingPathComponent("confidential")
    let folders = Folders(
      data: support.appendingPathComponent("data").path,
      confidential: confidential.path,
      cache: cache.path)
    let core = try HanoiApp(
      folders: folders,
      system: device.system,
      seed: .random(in: 0...UInt64.max),
      nowMs: device.nowMs)
    self.core = core
    self.device = device
    self.cache = cache
    let first = try core.view()
    view = first
    palette = first.palette
    send(.foreground)
    do {
      try FileManager.default.createDirectory(at: confidential, withIntermediateDirectories: true)
      try device.excludeFromBackup(confidential)
    } catch {
      report(error)
    }
  }

  public func loadSounds() async {
    let bank = await Task.detached { Result { try soundBank(rate: 48_000) } }.value
    device.load(sounds: attempt { try bank.get() } ?? [])
  }

  /// `uptime` is the input's own timestamp, where it has one.
  public func send(_ event: Event, at uptime: TimeInterval? = nil) {
    reportPainted()
    let nowMs = uptime?.milliseconds ?? device.nowMs
    guard let reply = attempt({ try core.dispatch(event: event, nowMs: nowMs) }) else { return }
    if let next = reply.view { show(next) }
    if reply.view != nil || !reply.effects.isEmpty { speak(reply.effects) }
    if reply.redraw { frameRevision &+= 1 }
    schedule(reply.wake)
    for effect in reply.effects { perform(effect) }
  }

  /// Uses a control.
  public func send(_ action: String, _ input: Input = .press) {
    send(.control(action: action, input: input))
  }

  public func systemChanged() {
    send(.systemChanged(system: device.system))
  }

  public func resized(to size: CGSize) {
    guard size != window else { return }
    window = size
    send(.resized(width: Float(size.width), height: Float(size.height)))
  }

  public func resume() {
    systemChanged()
    send(.foreground)
  }

  /// Forwards a hardware key, unless it is one that moves or uses the system's focus.
  public func key(_ characters: String, command: Bool, shift: Bool, at uptime: TimeInterval) {
    guard characters.count == 1, !characters.allSatisfy(\.isWhitespace) else { return }
    send(.key(character: characters, command: command, shift: shift), at: uptime)
  }

  /// The date is sent first, since a link may be of today's puzzle.
  public func open(_ link: URL) {
    systemChanged()
    send(.link(url: link.absoluteString))
  }

  /// The routes above a tab's root.
  public func path(of tab: TabId) -> [UInt32] {
    Array(view.tabs.first { $0.id == tab }?.stack.dropFirst() ?? [])
  }

  /// Reports that a tab's native stack now holds only `count` pages above its root.
  public func keep(_ count: Int, of tab: TabId) {
    if let route = path(of: tab).dropFirst(count).first { send(.pop(route: route)) }
  }

  /// Calls the core and passes on what it logged. A failure is logged too, and the app goes on.
  func attempt<Value>(_ call: () throws -> Value) -> Value? {
    defer { for line in (try? takeLog()) ?? [] { device.log(line) } }
    do {
      return try call()
    } catch {
      // Closed routes and their figures are asked for while they animate away.
      device.log(LogLine(error: !(error is HanoiError), text: "\(error)"))
      return nil
    }
  }

  func notePainted(_ figure: String) {
    painted = painted ?? (figure, device.uptime)
    after(ms: 0) { $0.reportPainted() }
  }

  private func reportPainted() {
    guard let (figure, uptime) = painted else { return }
    painted = nil
    send(.painted(figure: figure), at: uptime)
  }

  private func show(_ next: AppView) {
    let closed = view.routes.subtracting(next.routes)
    // A page that goes out of sight is fetched once more, since results lock when they are left.
    let stale = view.visible.union(next.visible).subtracting(closed)
    if next != view { view = next }
    if next.palette != palette { palette = next.palette }
    device.follow(next)
    for route in stale {
      let page = attempt { try core.page(route: route) }
      if let page, page != pages[route] { pages[route] = page }
    }
    mapRevision &+= 1
    guard !closed.isEmpty else { return }
    // A closed page stays until it has slid away.
    after(ms: 1000) { model in model.pages = model.pages.filter { !closed.contains($0.key) } }
  }

  private func schedule(_ wake: Wake) {
    // Restarting an equal alarm would starve it during a drag.
    guard wake != alarm?.wake else { return }
    alarm?.task.cancel()
    alarm = nil
    let delay: UInt64
    switch wake {
    case .never: return
    case .nextFrame: delay = 16
    case .at(let uptimeMs): delay = uptimeMs - min(uptimeMs, device.nowMs)
    }
    let task = after(ms: delay) { model in
      model.alarm = nil
      model.send(.tick)
    }
    alarm = (wake, task)
  }

  @discardableResult
  func after(ms: UInt64, _ work: @escaping @MainActor (AppModel) -> Void) -> Task<Void, Never> {
    Task { [weak self] in
      try? await Task.sleep(for: .milliseconds(ms), tolerance: .milliseconds(1))
      if let self, !Task.isCancelled { work(self) }
    }
  }
}

extension AppView {
  /// The current tab's routes, from its root upwards.
  public var stack: [UInt32] { tabs.first { $0.id == currentTab }?.stack ?? [] }

  /// A swipe back uncovers the page under the top one before the core hears of it.
  fileprivate var visible: Set<UInt32> { Set(stack.suffix(locked ? 1 : 2)) }

  fileprivate var routes: Set<UInt32> { Set(tabs.flatMap(\.stack)) }
}
