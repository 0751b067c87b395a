// Importing this module starts the sending of claims.
import { toast } from '../ui/toast.ts';
import { network } from '../online/service.ts';
import { profile } from '../progress/values.ts';
import { Courier } from './courier.ts';
import { claimDesk } from './device.ts';
import { newsOf } from './news.ts';

new Courier(claimDesk, network, (deliveries) => {
  void profile.refresh();
  const news = newsOf(deliveries);
  if (news !== null) toast(news);
});
