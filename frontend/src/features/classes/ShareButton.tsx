import { MessageCircle, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button, ButtonAnchor } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

/** The phone's own way of sharing, or else a dialog. */
export function ShareButton({ title, url }: { title: string; url: string }): ReactNode {
  const t = useText();
  const [isAsking, setAsking] = useState(false);

  function share(): void {
    if (!navigator.share) return setAsking(true);
    navigator.share({ title, url }).catch(({ name }: Error) => setAsking(name !== 'AbortError'));
  }

  return (
    <>
      <Button variant="secondary" onClick={share}>
        <Share2 />
        {t.classes.share}
      </Button>
      {isAsking && (
        <Dialog title={t.classes.share} onClose={() => setAsking(false)}>
          <p className="small muted">{url}</p>
          <ButtonAnchor href={`https://wa.me/?text=${encodeURIComponent(`${title}\n${url}`)}`} target="_blank">
            <MessageCircle />
            WhatsApp
          </ButtonAnchor>
          <CopyButton label={t.classes.copyLink} text={url} />
          <Button variant="quiet" onClick={() => setAsking(false)}>
            {t.common.close}
          </Button>
        </Dialog>
      )}
    </>
  );
}
