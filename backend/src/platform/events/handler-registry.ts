import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';
import type { EventName } from './events.ts';
import { Handles, type HandlerOptions } from './handlers.ts';

export type Handler = HandlerOptions & { run: (argument?: unknown) => Promise<void> };
export type OutboxHandler = Exclude<Handler, { kind: 'sweep' }>;
export type SweepHandler = Extract<Handler, { kind: 'sweep' }>;

/** Every process loads every module, so an API that runs no job still knows who subscribes to an event. */
@Injectable()
export class HandlerRegistry implements OnModuleInit {
  readonly sweeps: SweepHandler[] = [];
  private readonly byName = new Map<string, Handler>();
  private readonly byEvent = new Map<EventName, OutboxHandler[]>();

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
  ) {}

  onModuleInit(): void {
    for (const provider of this.discovery.getProviders()) {
      const { instance, metatype, isAlias } = provider;
      if (isAlias || !metatype?.prototype || !(instance instanceof metatype)) continue;
      for (const method of this.scanner.getAllMethodNames(metatype.prototype)) {
        const options = this.discovery.getMetadataByDecorator(Handles, provider, method);
        if (options) this.add({ ...options, run: (argument) => instance[method](argument) });
      }
    }
  }

  get(name: string): Handler {
    const handler = this.byName.get(name);
    if (!handler) throw new Error(`No handler is named ${name}`);
    return handler;
  }

  subscribersOf(event: EventName): OutboxHandler[] {
    return this.byEvent.get(event) ?? [];
  }

  joiningChanges(): string[] {
    return [...this.byName.values()]
      .filter((each) => each.kind === 'event' && each.joinsChange)
      .map(({ name }) => name);
  }

  private add(handler: Handler): void {
    if (this.byName.has(handler.name)) throw new Error(`Two handlers are named ${handler.name}`);
    this.byName.set(handler.name, handler);
    if (handler.kind === 'sweep') this.sweeps.push(handler);
    if (handler.kind !== 'event') return;
    for (const event of handler.events) this.byEvent.set(event, [...this.subscribersOf(event), handler]);
  }
}
