import { Button, Stack, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Copy, Link2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { Panel, Row } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { t } from './texts.ts';

const ROUTE = '/api/admin/tutors/{id}/calendar-feed';

export function TutorFeed({ tutorId, name }: { tutorId: string; name: string }): ReactElement {
  const params = { path: { id: tutorId } };
  const field = useRef<HTMLInputElement>(null);
  const feed = useQuery({ queryKey: ['calendar-feed', tutorId], queryFn: () => call(api.GET(ROUTE, { params })) });
  const issue = useAction(() => call(api.POST(ROUTE, { params })));
  const copy = useAction(
    async (url: string) => {
      field.current?.select();
      await navigator.clipboard.writeText(url);
    },
    { success: t.copied, failure: t.notCopied },
  );
  const revoke = (close: () => void): ReactElement => (
    <DialogForm
      danger
      title={t.revokeQuestion}
      confirmLabel={t.revokeLink}
      submit={() => call(api.DELETE(ROUTE, { params }))}
      success={t.revoked}
      onClose={close}
    >
      {t.revokeWarning(name)}
    </DialogForm>
  );

  return (
    <Panel title={t.feed} subtitle={t.feedLead}>
      <Loaded query={feed} failure={t.feedFailed}>
        {({ url }) =>
          url ? (
            <Stack spacing={1.5} sx={{ pt: 1 }}>
              <TextField label={t.privateLink} value={url} inputRef={field} slotProps={{ input: { readOnly: true } }} />
              <Row>
                <Button variant="outlined" startIcon={<Copy size={16} />} onClick={() => copy.run(url)}>
                  {t.copyLink}
                </Button>
                <DialogButton color="error" dialog={revoke}>
                  {t.revoke}
                </DialogButton>
              </Row>
            </Stack>
          ) : (
            <Button
              variant="outlined"
              startIcon={<Link2 size={16} />}
              disabled={issue.isPending}
              onClick={() => issue.run()}
            >
              {t.makeLink}
            </Button>
          )
        }
      </Loaded>
    </Panel>
  );
}
