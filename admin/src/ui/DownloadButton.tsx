import { Button, type ButtonProps } from '@mui/material';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { download } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';

/** Not a link, which could neither name the console's language nor say why the server refused. */
export function DownloadButton({ path, ...button }: ButtonProps & { path: string }): ReactElement {
  const save = useAction(() => download(path), { leavesPage: true });
  return (
    <Button
      variant="outlined"
      startIcon={<Download size={16} />}
      disabled={save.isPending}
      onClick={() => save.run()}
      {...button}
    />
  );
}
