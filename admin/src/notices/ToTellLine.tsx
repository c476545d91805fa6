import type { ToTellItem } from '@contract/notices.ts';
import { Button } from '@mui/material';
import { Check, MessageCircle, Phone } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { KIND_NAMES } from '../mail/texts.ts';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { Detail, Line, Row } from '../ui/page.tsx';
import { t as ui } from '../ui/texts.ts';
import { PersonLink, Words } from './parts.tsx';
import { REASONS, t } from './texts.ts';

interface Props {
  item: ToTellItem;
  onTold?: (item: ToTellItem) => void;
}

/** The tab is opened by the tap itself, as browsers require, and is sent on only once no colleague has the family. */
async function take(id: string, tab?: Window): Promise<void> {
  try {
    const { link } = await call(api.POST('/api/admin/to-tell/{id}/open', byId(id)));
    if (tab && link) Object.assign(tab, { opener: null }).location.assign(link);
  } catch (error) {
    if (tab !== window) tab?.close();
    throw error;
  }
}

export function ToTellLine({ item, onTold }: Props): ReactElement {
  const { id, kind, phone, email, guardian, text, link, reason, dueAt, takenBy, isTakenByCaller } = item;
  const { dayTime } = useSchoolTime();
  const open = useAction((tab: Window | undefined) => take(id, tab));
  const tick = useAction(() => call(api.POST('/api/admin/to-tell/{id}/done', byId(id))), {
    onSuccess: () => onTold?.(item),
  });
  const isBusy = Boolean(takenBy) || open.isPending || tick.isPending;

  function openWhatsApp(event: MouseEvent): void {
    event.preventDefault();
    open.run(window.open() ?? window);
  }

  return (
    <Line>
      <Row sx={{ rowGap: 0.25 }}>
        <PersonLink {...item} />
        {reason !== 'no_channel' && <StatusBadge tone="warning">{REASONS[reason]}</StatusBadge>}
        {takenBy && <StatusBadge tone="info">{t.takenBy(takenBy)}</StatusBadge>}
      </Row>
      <Detail parts={[KIND_NAMES[kind], dueAt && kind !== 'login_link' && t.before(dayTime(dueAt)), phone || email]} />
      {guardian?.phone && <Detail parts={[t.guardian(guardian.name), guardian.phone]} />}
      <Words>{text}</Words>
      <Row>
        {link && (
          <>
            <Button
              variant={isTakenByCaller ? 'outlined' : 'contained'}
              startIcon={<MessageCircle size={16} />}
              href={link}
              disabled={isBusy}
              onClick={openWhatsApp}
            >
              {t.openWhatsApp}
            </Button>
            <Button
              startIcon={<Phone size={16} />}
              href={`tel:${phone}`}
              disabled={isBusy}
              onClick={() => open.run(undefined)}
            >
              {ui.call}
            </Button>
          </>
        )}
        <Button
          variant={isTakenByCaller ? 'contained' : 'outlined'}
          startIcon={<Check size={16} />}
          disabled={isBusy}
          onClick={(event) => event.detail < 2 && tick.run()}
        >
          {t.told}
        </Button>
        <Detail parts={[isTakenByCaller && t.takenByMe]} />
      </Row>
    </Line>
  );
}
