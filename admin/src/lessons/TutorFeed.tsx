import { Button, Stack, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Copy, Link2 } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { Panel, Row } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';

const ROUTE = '/api/admin/tutors/{id}/calendar-feed';

export function TutorFeed({ tutorId, name }: { tutorId: string; name: string }): ReactElement {
  const params = { path: { id: tutorId } };
  const field = useRef<HTMLInputElement>(null);
  const [isRevoking, setRevoking] = useState(false);
  const feed = useQuery({ queryKey: ['calendar-feed', tutorId], queryFn: () => call(api.GET(ROUTE, { params })) });
  const issue = useAction(() => call(api.POST(ROUTE, { params })));
  const revoke = useAction(() => call(api.DELETE(ROUTE, { params })), {
    inline: true,
    success: 'The link no longer works',
    onSuccess: () => setRevoking(false),
  });
  const copy = useAction(
    async (url: string) => {
      field.current?.select();
      await navigator.clipboard.writeText(url);
    },
    { success: 'Link copied', failure: 'The browser would not copy it. The link is selected: please copy it by hand.' },
  );

  return (
    <Panel
      title="Calendar link"
      subtitle="Added to Google, Apple or Outlook calendar as a subscription, it follows every change. Anyone who has it can see these lessons and their meeting links."
    >
      <Loaded query={feed} failure="Failed to load the calendar link">
        {({ url }) =>
          url ? (
            <Stack spacing={1.5} sx={{ pt: 1 }}>
              <TextField label="Private link" value={url} inputRef={field} slotProps={{ input: { readOnly: true } }} />
              <Row>
                <Button variant="outlined" startIcon={<Copy size={16} />} onClick={() => copy.run(url)}>
                  Copy link
                </Button>
                <Button color="error" onClick={() => setRevoking(true)}>
                  Revoke
                </Button>
              </Row>
            </Stack>
          ) : (
            <Button
              variant="outlined"
              startIcon={<Link2 size={16} />}
              disabled={issue.isPending}
              onClick={() => issue.run()}
            >
              Make a link
            </Button>
          )
        }
      </Loaded>
      {isRevoking && (
        <ConfirmDialog
          danger
          title="Revoke this link?"
          confirmLabel="Revoke link"
          action={revoke}
          onConfirm={revoke.run}
          onClose={() => setRevoking(false)}
        >
          {`The calendar of ${name} stops updating. You can make a new link afterwards.`}
        </ConfirmDialog>
      )}
    </Panel>
  );
}
