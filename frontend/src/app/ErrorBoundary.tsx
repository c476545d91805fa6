import { Component, type ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { LoadFailure } from '../ui/States.tsx';

/** The likeliest cause is a page's script that a new release has replaced, which a reload cures. */
function Crash(): ReactNode {
  return (
    <main className="container page page-narrow">
      <LoadFailure message={useText().shell.crashed} onRetry={() => location.reload()} />
    </main>
  );
}

export class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crash /> : this.props.children;
  }
}
